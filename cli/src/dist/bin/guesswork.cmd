@echo off
rem Starts Guesswork from the jars in ..\lib, on the Java in ..\runtime if there is one. GUESSWORK_JAVA_OPTS adds flags for Java.
rem No path is expanded within brackets, where the one in "Program Files (x86)" could end the block.
setlocal DisableDelayedExpansion
set "GUESSWORK_JAVA=%~dp0..\runtime\bin\java.exe"
if exist "%GUESSWORK_JAVA%" goto inside

if defined JAVA_HOME set "GUESSWORK_JAVA=%JAVA_HOME:"=%\bin\java.exe"
if exist "%GUESSWORK_JAVA%" goto start

for %%j in (java.exe) do set "GUESSWORK_JAVA=%%~$PATH:j"
if exist "%GUESSWORK_JAVA%" goto start

>&2 echo Guesswork needs Java. Install JDK 17 or newer, or use the archive that has Java inside.
exit /b 2

:inside
rem Java starts sooner from an archive of its own classes, which only it can make. The folder marks that it has tried.
if exist "%~dp0..\cache" goto start
mkdir "%~dp0..\cache" 2>nul
if exist "%~dp0..\cache" "%GUESSWORK_JAVA%" -Xshare:dump <nul >nul 2>nul

:start
"%GUESSWORK_JAVA%" -XX:+UseSerialGC -XX:-UsePerfData -Xmx400m %GUESSWORK_JAVA_OPTS% "-Dguesswork.command=%~0" -jar "%~dp0..\lib\guesswork.jar" %*
exit /b %ERRORLEVEL%
