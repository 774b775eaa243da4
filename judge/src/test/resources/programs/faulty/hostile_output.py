"""Prints escape codes, markup, a formula and bytes that are no text."""

import sys

NASTY = b"=1+1\x1b[2J\x00\xff\xc2\x9b]]><&\xef\xbf\xbe\n"
sys.stderr.buffer.write(NASTY)
sys.stderr.flush()
sys.stdout.buffer.write(NASTY)
