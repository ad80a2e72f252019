<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-semblance-project">
    <comment>Semblance project</comment>
    <comment xml:lang="de">Semblance-Projekt</comment>
    <comment xml:lang="es">Proyecto de Semblance</comment>
    <comment xml:lang="fr">Projet Semblance</comment>
    <comment xml:lang="pt">Projeto do Semblance</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="semblance"/>
    <glob pattern="*.semblance"/>
  </mime-type>
</mime-info>
