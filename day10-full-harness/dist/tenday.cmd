@echo off
rem Starts the agent from PowerShell or cmd. Its commands still need Git Bash, which it finds by itself.
setlocal
set "lib=%~dp0..\lib"
if not exist "%lib%\agent.jar" (
  echo tenday: The lib folder is missing. Copy the whole dist folder, and put its bin on PATH. 1>&2
  exit /b 2
)

rem By its full path, since cmd would look in the workspace first, and that may be a stranger's.
set "java="
if defined JAVA_HOME set "java=%JAVA_HOME%\bin\java.exe"
if not defined java for %%j in (java.exe) do set "java=%%~$PATH:j"
if not exist "%java%" (
  echo tenday: java was not found. Install JDK 17 or later, or correct JAVA_HOME. 1>&2
  exit /b 2
)

set "page="
for /f "tokens=2 delims=:." %%p in ('%SystemRoot%\System32\chcp.com ^<nul') do set "page=%%p"
if defined page "%SystemRoot%\System32\chcp.com" 65001 <nul >nul
"%java%" -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Xms16m -Xmn8m -Djava.util.concurrent.ForkJoinPool.common.parallelism=2 --enable-native-access=ALL-UNNAMED -cp "%lib%\agent.jar;%lib%\parts\*" Agent %*
set "code=%ERRORLEVEL%"
if defined page "%SystemRoot%\System32\chcp.com" %page% <nul >nul
rem Java 17 was the first to know this option. It is tried only after a failure, since it takes a moment.
if not "%code%"=="1" exit /b %code%
"%java%" --enable-native-access=ALL-UNNAMED -version >nul 2>&1 && exit /b 1
echo tenday: This Java is older than 17. Install Java 17 or later, and set JAVA_HOME to it. 1>&2
exit /b 2
