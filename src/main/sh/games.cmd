@rem The command of a bundle: starts the jar beside it on the Java beside it.
@"%~dp0runtime\bin\java" -jar "%~dp0games.jar" %*
