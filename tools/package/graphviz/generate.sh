#!/usr/bin/env bash
# Writes Graphviz's parsers and tables into the current folder. The argument is its source folder.
set -euo pipefail
export LC_ALL=C
awk=$1/awk cgraph=$1/lib/cgraph common=$1/lib/common

bison -Wnone -y -d -o grammar.c "$cgraph/grammar.y"
flex -i -o scan.c "$cgraph/scan.l"
sed -i s/yy/aag/g grammar.c grammar.h scan.c
bison -Wnone -y -d -o htmlparse.c "$common/htmlparse.y"
sed -i s/yy/html/g htmlparse.c htmlparse.h

{
  awk -f "$awk/brewer.awk" "$common/brewer_colors"
  awk -f "$awk/svgcolor.awk" "$common/svgcolor_names"
  cat "$common/color_names"
} | sort | awk -f "$awk/colortbl.awk" >colortbl.h
{
  cat "$common/ps_fontmap.txt"
  perl "$common/mksvgfonts.pl" "$common/fontmap.cfg" "$common/ps_font_equiv.txt" | sort
} >ps_font_equiv.h
awk -f "$awk/stringize.awk" "$1/plugin/core/ps.txt" >ps.h
