// Stands in for Graphviz's dot.exe: an SVG whose text is the number of bytes that it was given.
#include <fcntl.h>
#include <io.h>
#include <stdio.h>
#include <string.h>

int main(int count, char** words) {
  if (count != 2 || strcmp(words[1], "-Tsvg") != 0) return 2;
  _setmode(_fileno(stdin), _O_BINARY);
  int bytes = 0;
  while (getchar() != EOF) ++bytes;
  printf("<?xml version=\"1.0\"?>\n<svg><text>%d</text></svg>\n", bytes);
  return 0;
}
