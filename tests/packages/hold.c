// Keeps a file open as an editor may, so that it can be read and not replaced, until standard input ends.
#include <stdio.h>
#include <windows.h>

int wmain(int count, wchar_t** words) {
  if (count != 2) return 2;
  if (CreateFileW(words[1], GENERIC_READ, FILE_SHARE_READ, NULL, OPEN_EXISTING, 0, NULL) == INVALID_HANDLE_VALUE)
    return 1;
  puts("held");
  fflush(stdout);
  while (getchar() != EOF) continue;
  return 0;
}
