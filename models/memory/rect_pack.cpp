// The one place where stb's packer is compiled.
#define STB_RECT_PACK_IMPLEMENTATION
#include <stb_rect_pack.h>
