import time
from getpass import getpass

start = time.time()
input()
getpass("")
print(int((time.time() - start) * 10))
