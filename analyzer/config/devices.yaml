# The built-in devices. The first of each platform is its default. Resolutions are for landscape.
android-astc:
  description: A current Android phone
  platform: android
  formats: [ETC1, ETC2, ASTC]
  max_texture_size: 8192
  resolution: 1920x1080
android-etc2:
  description: An OpenGL ES 3.0 phone without ASTC (Adreno 3xx, Mali-T604)
  platform: android
  formats: [ETC1, ETC2]
  max_texture_size: 4096
  resolution: 1280x720
mali-400:
  description: An OpenGL ES 2.0 phone
  platform: android
  formats: [ETC1]
  max_texture_size: 4096
  resolution: 1280x720
iphone:
  description: A current iPhone (A13 or later)
  platform: ios
  formats: [ETC1, ETC2, ASTC, ASTC_HDR, PVRTC]
  max_texture_size: 16384
  resolution: 1920x1080
iphone-pvrtc:
  description: An iPhone from before the A7
  platform: ios
  formats: [PVRTC]
  max_texture_size: 4096
  resolution: 1136x640
tablet:
  description: A 4:3 iPad
  platform: ios
  formats: [ETC1, ETC2, ASTC, PVRTC]
  max_texture_size: 16384
  resolution: 2048x1536
desktop:
  description: A PC with a DirectX 11 class GPU
  platform: standalone
  formats: [DXT, BPTC]
  max_texture_size: 16384
  resolution: 1920x1080
webgl-desktop:
  description: A browser on a PC
  platform: webgl
  formats: [DXT]
  max_texture_size: 16384
  resolution: 1920x1080
webgl-phone:
  description: A browser on a phone
  platform: webgl
  formats: [ETC1, ETC2, ASTC]
  max_texture_size: 4096
  resolution: 1920x1080
