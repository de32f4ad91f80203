<?xml version="1.0" encoding="UTF-8"?>
<!-- The project has no domain or home page, so the id uses a reserved name that nobody can own. -->
<component type="desktop-application">
  <id>local.breakdown_desktop.app</id>
  <!-- For this file alone: software centres may only list what they are free to copy. -->
  <metadata_license>CC0-1.0</metadata_license>
  <name>Breakdown Desktop</name>
  <summary>Run Breakdown and Don't Rest Your Head at the table</summary>
  <description>
    <p>
      An offline, unofficial companion for the tabletop roleplaying games Breakdown and Don't Rest Your Head.
      It keeps the sheets, reads the dice, writes the journal and prints pages for the players.
      You need the game's book to play.
    </p>
  </description>
  <launchable type="desktop-id">breakdown-desktop.desktop</launchable>
  <provides>
    <binary>breakdown</binary>
    <mediatype>application/x-breakdown-campaign</mediatype>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
  </supports>
</component>
