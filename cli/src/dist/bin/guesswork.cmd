@echo off
rem Starts Guesswork from the jars in ..\lib. UNTESTED: this script has not been run on Windows.
setlocal
set "GUESSWORK_JAVA=java"
if defined JAVA_HOME set "GUESSWORK_JAVA=%JAVA_HOME%\bin\java.exe"
if not defined JAVA_HOME (
    where java >nul 2>nul || (
        echo Guesswork needs Java. Install JDK 17 or newer. 1>&2
        exit /b 2
    )
)
"%GUESSWORK_JAVA%" -XX:+UseSerialGC -Xmx400m %GUESSWORK_JAVA_OPTS% -jar "%~dp0..\lib\guesswork.jar" %*
exit /b %ERRORLEVEL%
