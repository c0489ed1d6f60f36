<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-seawall+json">
    <comment>Seawall design</comment>
    <comment xml:lang="ru">Проект Seawall</comment>
    <sub-class-of type="application/json"/>
    <icon name="seawall"/>
    <glob pattern="*.seawall.json" weight="60"/>
  </mime-type>
</mime-info>
