/* Visual Studio's names for narrow characters. */
#pragma once
typedef char _TCHAR, TCHAR;
#define _tmain main
#define _T(text) text
