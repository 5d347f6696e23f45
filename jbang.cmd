@echo off
rem Runs ./jbang from PowerShell or cmd. It looks for Git Bash where BashProgram.java does.
setlocal
set "TENDAY_BASH="
for %%d in ("%PATH:;=" "%") do if not "%%~d"=="" if not "%%~d"=="." if exist "%%~d\git.exe" (
  call :try "%%~d\.."
  call :try "%%~d\..\.."
)
call :try "%ProgramFiles%\Git"
call :try "%LOCALAPPDATA%\Programs\Git"
call :try "%USERPROFILE%\scoop\apps\git\current"
if not defined TENDAY_BASH (
  echo jbang: The course needs Git Bash. Install Git for Windows: winget install Git.Git 1>&2
  exit /b 2
)

rem The script switches the console to UTF-8, and this switches it back.
set "page="
for /f "tokens=2 delims=:." %%p in ('%SystemRoot%\System32\chcp.com ^<nul') do set "page=%%p"
set "here=%~dp0"
"%TENDAY_BASH%" "%here:\=/%jbang" %*
set "code=%ERRORLEVEL%"
if defined page "%SystemRoot%\System32\chcp.com" %page% <nul >nul
exit /b %code%

:try
if not defined TENDAY_BASH if not "%~p1%~nx1"=="\" if exist "%~f1\bin\bash.exe" set "TENDAY_BASH=%~f1\bin\bash.exe"
exit /b
