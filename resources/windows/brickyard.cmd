@echo off
rem Without the two dashes, Electron refuses any argument after one that looks like an address, such as stage:port.
"%~dp0..\Brickyard.exe" -- %*
