# `npm run package` builds for the system that it runs on. See docs/development.md.
appId: app.brickyard.workbench
directories:
  output: dist
  buildResources: resources/icons
artifactName: ${name}-${version}-${os}-${arch}.${ext}
publish: null

files:
  - out/**
  - resources/demo/**
  - resources/icons/icon.png
  - LICENSE
  - '!node_modules/better-sqlite3/{build,deps,src}/**'
  - '!node_modules/node-addon-api/**'
# Workers and the demo are read as real files: see main/installation.ts.
asarUnpack:
  - out/main/**
  - resources/**
  - node_modules/**
# SQLite ships Node-API binaries for every system.
npmRebuild: false

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  grantFileProtocolExtraPrivileges: false
  onlyLoadAppFromAsar: true
  enableEmbeddedAsarIntegrityValidation: true
  # Playwright attaches through it, and the build that ships is the one that is tested.
  enableNodeCliInspectArguments: true

# Each has a type of its own on Linux. On macOS, none is taken from a program that has it already.
fileAssociations:
  - { ext: jam, name: LEGO Racers archive, mimeType: application/x-racers-jam, rank: Alternate }
  - { ext: wad, name: Rock Raiders archive, mimeType: application/x-raiders-wad, rank: Alternate }
  - { ext: rrb, name: LEGO Racers path, mimeType: application/x-racers-rrb, rank: Alternate }
  - { ext: npl, name: NERP bytecode, mimeType: application/x-nerp-npl, rank: Alternate }
  - { ext: nrn, name: NERP script, mimeType: text/x-nerp-nrn, rank: Alternate }
  - { ext: roa, name: Rivals of Aether replay, mimeType: application/x-rivals-roa, rank: Alternate }
  - { ext: qtr, name: Battlefield 2 navmesh, mimeType: application/x-bf2-qtr, rank: Alternate }
  - { ext: brickyard, name: Brickyard project, mimeType: application/x-brickyard, rank: Owner }

win:
  target: [nsis, portable]
  extraFiles:
    - { from: resources/windows/brickyard.cmd, to: bin/brickyard.cmd }
nsis:
  # File associations need it.
  perMachine: true
  oneClick: false
  allowToChangeInstallationDirectory: true
  artifactName: ${name}-${version}-setup.${ext}
portable:
  # A folder of its own for each start, which it deletes on leaving. The option's manual says `false`, its code `true`.
  unpackDirName: true
  artifactName: ${name}-${version}-portable.${ext}

mac:
  target: [dmg, zip]
  category: public.app-category.developer-tools
  # Signed ad hoc, for want of a certificate.
  identity: '-'
  hardenedRuntime: false

linux:
  target: [deb, AppImage]
  category: Development
  maintainer: The Brickyard maintainers <maintainers@brickyard.invalid>
