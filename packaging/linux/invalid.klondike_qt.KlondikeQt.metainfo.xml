<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <!-- The project has no domain, and .invalid is reserved, so this can be nobody else's. -->
  <id>invalid.klondike_qt.KlondikeQt</id>
  <name>Klondike Qt</name>
  <summary>Play solitaire by sight or by ear</summary>
  <developer_name>The Klondike Qt contributors</developer_name>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Klondike solitaire for people who cannot see well, or at all, and for everybody else. It
      never uses the network.
    </p>
    <ul>
      <li>Large cards, high-contrast themes and zoom up to 400%</li>
      <li>Speech through a screen reader, or with its own voice</li>
      <li>Play wholly by keyboard, by mouse or with a single switch</li>
      <li>Turn 1 and Turn 3, with winnable and daily deals</li>
      <li>Hints, undo, a tutorial, a coach and practice puzzles</li>
    </ul>
  </description>
  <launchable type="desktop-id">klondike-qt.desktop</launchable>
  <provides>
    <binary>klondike-qt</binary>
    <binary>klondike-cli</binary>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="1.2.0" date="2026-12-30"/>
    <release version="1.1.0" date="2026-12-26"/>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
