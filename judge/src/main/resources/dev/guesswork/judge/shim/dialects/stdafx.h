/* What Visual Studio starts a project with. */
#include <stdio.h>
#include <tchar.h>
