set(font_folders /usr/share/fonts/opentype/inter /usr/share/fonts/truetype/inter)
find_file(GOLAD_FONT NAMES Inter-Regular.otf Inter-Regular.ttf PATHS ${font_folders}
  NO_CMAKE_FIND_ROOT_PATH REQUIRED)
find_file(GOLAD_STRONG_FONT NAMES Inter-SemiBold.otf Inter-SemiBold.ttf PATHS ${font_folders}
  NO_CMAKE_FIND_ROOT_PATH REQUIRED)
