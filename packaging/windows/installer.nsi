; Installs for the present user alone, so it needs no administrator.
Target amd64-unicode
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
Name Seawall
OutFile "${BUILD}/${NAME}"
BrandingText "Seawall ${VERSION}"
VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName Seawall
VIAddVersionKey /LANG=0 FileDescription "Seawall setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "See the folder licences"

!define ENTRY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Seawall"
; Windows knows a file by its last extension alone. A verb here adds to the menu, and leaves .json to its own program.
!define VERB "Software\Classes\SystemFileAssociations\.json\shell\Seawall"
!define STUDIO "$INSTDIR\seawall-studio.exe"
InstallDir "$LOCALAPPDATA\Programs\Seawall"
InstallDirRegKey HKCU "${ENTRY}" InstallLocation

!include MUI2.nsh
!define MUI_ICON "${BUILD}/seawall.ico"
!define MUI_UNICON "${BUILD}/seawall.ico"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${NSISDIR}/Contrib/Graphics/Wizard/nsis3-metro.bmp"
!define MUI_FINISHPAGE_RUN "${STUDIO}"
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Russian

LangString open ${LANG_ENGLISH} "Open in Seawall"
LangString open ${LANG_RUSSIAN} "Открыть в Seawall"
LangString running ${LANG_ENGLISH} "Seawall is running. Save your work, close it, and try again."
LangString running ${LANG_RUSSIAN} "Seawall запущен. Сохраните работу, закройте его и повторите попытку."

; Windows locks the files of a running program, and half an install is worse than none.
!macro WaitUntilClosed
    ${While} ${FileExists} "$INSTDIR\Qt6Core.dll"
        ClearErrors
        FileOpen $0 "$INSTDIR\Qt6Core.dll" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION $(running) /SD IDCANCEL IDRETRY +2
        Abort $(running)
    ${EndWhile}
!macroend

Section
    !insertmacro WaitUntilClosed
    ; An older version knows its own files.
    ${If} ${FileExists} "$INSTDIR\uninstall.exe"
    ${AndIf} ${FileExists} "${STUDIO}"
        ExecWait '"$INSTDIR\uninstall.exe" /S _?=$INSTDIR'
    ${EndIf}
    SetOutPath $INSTDIR
    File /r "${BUILD}/Seawall/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    SetOutPath $DOCUMENTS ; where the shortcut starts, and so where a design is first saved
    CreateShortcut "$SMPROGRAMS\Seawall.lnk" "${STUDIO}"

    WriteRegStr HKCU "${VERB}" "" $(open)
    WriteRegStr HKCU "${VERB}" Icon "${STUDIO}"
    WriteRegStr HKCU "${VERB}" AppliesTo 'System.FileName:"*.seawall.json"'
    WriteRegStr HKCU "${VERB}" NeverDefault ""
    WriteRegStr HKCU "${VERB}\command" "" '"${STUDIO}" "%1"'

    WriteRegStr HKCU "${ENTRY}" DisplayName Seawall
    WriteRegStr HKCU "${ENTRY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${ENTRY}" DisplayIcon "${STUDIO}"
    WriteRegStr HKCU "${ENTRY}" InstallLocation $INSTDIR
    WriteRegStr HKCU "${ENTRY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${ENTRY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${ENTRY}" NoModify 1
    WriteRegDWORD HKCU "${ENTRY}" NoRepair 1
    SectionGetSize 0 $0
    WriteRegDWORD HKCU "${ENTRY}" EstimatedSize $0
SectionEnd

; The settings stay, since unsaved work is kept beside them.
Section Uninstall
    !insertmacro WaitUntilClosed
    !include "${BUILD}/remove.nsh"
    Delete "$INSTDIR\uninstall.exe"
    RMDir $INSTDIR
    Delete "$SMPROGRAMS\Seawall.lnk"
    DeleteRegKey HKCU "${VERB}"
    DeleteRegKey /ifempty HKCU "Software\Classes\SystemFileAssociations\.json\shell"
    DeleteRegKey /ifempty HKCU "Software\Classes\SystemFileAssociations\.json"
    DeleteRegKey HKCU "${ENTRY}"
SectionEnd
