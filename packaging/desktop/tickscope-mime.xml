<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <!-- Not *.json: nothing in a scenario's first bytes tells it from other JSON. -->
  <mime-type type="application/x-tickscope-scenario">
    <comment>Tickscope scenario</comment>
    <sub-class-of type="application/json"/>
    <icon name="tickscope"/>
    <glob pattern="*.tickscope.json"/>
    <glob pattern="*.tickscope"/>
  </mime-type>
  <mime-type type="application/x-minecraft-schematic">
    <comment>Minecraft schematic</comment>
    <glob pattern="*.schematic"/>
  </mime-type>
  <mime-type type="application/x-minecraft-region">
    <comment>Minecraft region</comment>
    <glob pattern="r.*.mca"/>
    <glob pattern="r.*.mcr"/>
  </mime-type>
</mime-info>
