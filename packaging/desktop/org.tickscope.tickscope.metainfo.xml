<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.tickscope.tickscope</id>
  <name>Tickscope</name>
  <summary>Time-travelling debugger for Minecraft's tile entities</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <description>
    <p>
      Tickscope runs the tile entity rules of Minecraft b1.7.3 to 1.2.5 call for call. It lets you step through a tick,
      forwards and back, with the world in 3D beside the game's own lists.
    </p>
    <ul>
      <li>Finds leaked tile entities, headless pistons and crashes, and goes back to their cause</li>
      <li>Compares versions side by side, or your own server's log with the game</li>
      <li>Opens real saves and schematics, read only</li>
    </ul>
    <p>It contains no code or art of the game, and is not affiliated with Mojang.</p>
  </description>
  <launchable type="desktop-id">tickscope.desktop</launchable>
  <provides>
    <binary>tickscope</binary>
    <mediatype>application/x-tickscope-scenario</mediatype>
    <mediatype>application/x-minecraft-schematic</mediatype>
    <mediatype>application/x-minecraft-region</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
