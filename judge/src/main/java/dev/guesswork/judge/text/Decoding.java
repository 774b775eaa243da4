package dev.guesswork.judge.text;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;

/** Reads a text file in whichever encoding an editor or a spreadsheet chose. */
public final class Decoding {
    private Decoding() {}

    /** UTF-8, UTF-16 or UTF-32, with or without a byte-order mark; anything else is taken for Windows-1252. */
    public static String decode(byte[] bytes) {
        String text = withMark(bytes);
        return text.startsWith("\ufeff") ? text.substring(1) : text;
    }

    private static String withMark(byte[] bytes) {
        // Without a mark, the zero bytes of a first character from ASCII give the encoding away.
        if (bytes.length >= 4 && bytes[2] == 0 && bytes[3] == 0 && bytes[0] != 0) {
            return new String(bytes, Charset.forName("UTF-32LE"));
        }
        if (bytes.length >= 2) {
            int first = bytes[0] & 0xff;
            int second = bytes[1] & 0xff;
            if ((first == 0xff && second == 0xfe) || (first != 0 && second == 0)) {
                return new String(bytes, UTF_16LE);
            }
            if ((first == 0xfe && second == 0xff) || first == 0) {
                return new String(bytes, second == 0 ? Charset.forName("UTF-32BE") : UTF_16BE);
            }
        }
        try {
            return UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
        } catch (CharacterCodingException notUtf8) {
            return new String(bytes, Charset.forName("windows-1252"));
        }
    }
}
