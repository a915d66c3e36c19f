; Installs for one user, with no administrator.
; build.py defines VERSION, BUNDLE, TRANSLATIONS, ICON and OUTPUT.
Unicode true
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma
!include MUI2.nsh

!define NAME "Klondike Qt"
!define KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\klondike-qt"

Name "${NAME}"
BrandingText "${NAME} ${VERSION}"
OutFile "${OUTPUT}"
; Apart from $LOCALAPPDATA\klondike-qt, where the player's files are.
InstallDir "$LOCALAPPDATA\Programs\${NAME}"

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_FINISHPAGE_RUN "$INSTDIR\klondike-qt.exe"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; It speaks the languages that the game does, by NSIS's names for them. The first is for the rest.
!macro Language CODE LANGUAGE RUNNING
  !if /FileExists "${TRANSLATIONS}/klondike_${CODE}.qm"
    !insertmacro MUI_LANGUAGE "${LANGUAGE}"
    LangString Running ${LANG_${LANGUAGE}} "${RUNNING}"
  !endif
!macroend
!insertmacro Language en English "Close ${NAME} first."
!insertmacro Language de German "Beenden Sie zuerst ${NAME}."
!insertmacro Language es Spanish "Cierre primero ${NAME}."
!insertmacro Language fr French "Fermez d'abord ${NAME}."
!insertmacro Language pt_BR PortugueseBR "Feche o ${NAME} primeiro."
!insertmacro Language it Italian "Chiudi prima ${NAME}."
!insertmacro Language pl Polish "Najpierw zamknij ${NAME}."
!insertmacro Language ru Russian "Сначала закройте ${NAME}."
!insertmacro Language tr Turkish "Önce ${NAME} uygulamasını kapatın."
!insertmacro Language ja Japanese "先に ${NAME} を終了してください。"
!insertmacro Language zh_CN SimpChinese "请先关闭 ${NAME}。"
!insertmacro Language ar Arabic "أغلق ${NAME} أولًا."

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
