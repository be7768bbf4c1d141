appId: app.residuum
copyright: Copyright © 2027 The Residuum authors
artifactName: ${name}-${version}-${os}-${arch}.${ext}
directories:
  output: release
  buildResources: resources

# Every library is bundled into out/, so no node_modules go in.
files:
  - out/**
  - resources/icon.png
  - '!node_modules/**'
npmRebuild: false
extraResources:
  - from: LICENSE
    to: LICENSE.txt
  - from: out/renderer/notices.txt
    to: NOTICES.txt
electronLanguages: [en, en-US, en-GB, en_GB]
publish: null

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  grantFileProtocolExtraPrivileges: false
  onlyLoadAppFromAsar: true
  enableEmbeddedAsarIntegrityValidation: true
  # Flipping a fuse breaks the ad hoc signature, without which Apple silicon runs nothing.
  resetAdHocDarwinSignature: true

linux:
  # No AppImage: its launcher turns the sandbox off wherever user namespaces are restricted, as on Ubuntu.
  target: [tar.gz, deb]
  icon: resources/icon.png
  category: Game
  synopsis: A GM screen for the price of magic
  maintainer: The Residuum authors

win:
  target: [nsis]
  icon: resources/icon.ico

nsis:
  oneClick: false
  allowToChangeInstallationDirectory: true
  # Campaigns outlive the program.
  deleteAppDataOnUninstall: false

mac:
  target:
    - target: dmg
      arch: [arm64, x64]
  icon: resources/icon.icns
  category: public.app-category.role-playing-games
  identity: '-'
  hardenedRuntime: false
