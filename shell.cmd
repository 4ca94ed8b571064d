@echo off
rem Builds the library, then opens JShell with it imported or runs scripts. See docs/guides/shell.md.
setlocal
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
set "BUILT=%~dp0rules-shell\target\quick"

call mvn -q -B -Dquick -f "%~dp0pom.xml" -pl rules-shell -am compile <nul 1>&2
if errorlevel 1 (
  echo shell: the build failed 1>&2
  exit /b 2
)
for /f "usebackq delims=" %%p in ("%BUILT%\classpath") do set "LIBRARY=%%p"

"%JAVA%" -XX:TieredStopAtLevel=1 --add-opens=jdk.jshell/jdk.jshell=ALL-UNNAMED -Dfile.encoding=UTF-8 -cp "%BUILT%\classes;%LIBRARY%" org.tabletoprules.shell.Shell %*
exit /b %errorlevel%
