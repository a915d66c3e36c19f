; Installs for one user, with no administrator. build.py defines VERSION, BUNDLE and OUTPUT.
Unicode true
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
!include MUI2.nsh

!define NAME "Klondike Qt"
!define KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\klondike-qt"

Name "${NAME}"
OutFile "${OUTPUT}"
; Apart from $LOCALAPPDATA\klondike-qt, where the player's files are.
InstallDir "$LOCALAPPDATA\Programs\${NAME}"

!define MUI_FINISHPAGE_RUN "$INSTDIR\klondike-qt.exe"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

!macro Language LANGUAGE RUNNING
  !insertmacro MUI_LANGUAGE "${LANGUAGE}"
  LangString Running ${LANG_${LANGUAGE}} "${RUNNING}"
!macroend
!insertmacro Language English "Close ${NAME} first."
!insertmacro Language German "Beenden Sie zuerst ${NAME}."
!insertmacro Language Spanish "Cierre primero ${NAME}."
!insertmacro Language French "Fermez d'abord ${NAME}."
!insertmacro Language PortugueseBR "Feche o ${NAME} primeiro."
!insertmacro Language Italian "Chiudi prima ${NAME}."
!insertmacro Language Polish "Najpierw zamknij ${NAME}."
!insertmacro Language Russian "Сначала закройте ${NAME}."
!insertmacro Language Turkish "Önce ${NAME} uygulamasını kapatın."
!insertmacro Language Japanese "先に ${NAME} を終了してください。"
!insertmacro Language SimpChinese "请先关闭 ${NAME}。"
!insertmacro Language Arabic "أغلق ${NAME} أولًا."

!macro RemoveProgram
  ; Windows does not delete a running program.
  retry:
  Delete "$INSTDIR\klondike-qt.exe"
  IfFileExists "$INSTDIR\klondike-qt.exe" 0 closed
  MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(Running)" /SD IDCANCEL IDRETRY retry
  Abort
  closed:
  Delete "$INSTDIR\klondike-cli.exe"
  RMDir /r "$INSTDIR\_internal"
!macroend

Section
  IfFileExists "$INSTDIR\klondike-qt.exe" 0 fresh
  !insertmacro RemoveProgram
  fresh:
  SetOutPath "$INSTDIR"
  File /r "${BUNDLE}\*"
  WriteUninstaller "$INSTDIR\uninstall.exe"
  CreateShortcut "$SMPROGRAMS\${NAME}.lnk" "$INSTDIR\klondike-qt.exe"
  WriteRegStr HKCU "${KEY}" DisplayName "${NAME}"
  WriteRegStr HKCU "${KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${KEY}" DisplayIcon "$INSTDIR\klondike-qt.exe"
  WriteRegStr HKCU "${KEY}" Publisher "The Klondike Qt contributors"
  WriteRegStr HKCU "${KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegStr HKCU "${KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
  WriteRegDWORD HKCU "${KEY}" NoModify 1
  WriteRegDWORD HKCU "${KEY}" NoRepair 1
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "$INSTDIR\uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\${NAME}.lnk"
  DeleteRegKey HKCU "${KEY}"
SectionEnd
