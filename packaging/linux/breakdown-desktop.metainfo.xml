<?xml version="1.0" encoding="UTF-8"?>
<!-- The project has no domain, home page or licence yet, so none is given. -->
<component type="desktop-application">
  <id>breakdown-desktop</id>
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
