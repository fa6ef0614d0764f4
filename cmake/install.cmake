# What `cmake --install` puts in place, and the Debian package of the same files.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)
set(share ${CMAKE_INSTALL_DATADIR})
set(desktop ${PROJECT_SOURCE_DIR}/assets/desktop)

install(TARGETS golad)
if(GOLAD_VIEWER)
  install(FILES ${desktop}/golad.desktop DESTINATION ${share}/applications)
  install(FILES ${desktop}/golad.svg DESTINATION ${share}/icons/hicolor/scalable/apps)
  install(FILES ${desktop}/golad.xml DESTINATION ${share}/mime/packages)
endif()
install(DIRECTORY build-web/site DESTINATION ${share}/golad OPTIONAL)
install(FILES assets/shell/golad.bash DESTINATION ${share}/bash-completion/completions RENAME golad)
install(FILES assets/shell/golad.zsh DESTINATION ${share}/zsh/vendor-completions RENAME _golad)
install(FILES assets/shell/golad.fish DESTINATION ${share}/fish/vendor_completions.d)

add_custom_command(OUTPUT golad.1.gz DEPENDS golad VERBATIM
  COMMAND golad --manual-page > golad.1
  COMMAND gzip -9nf golad.1)
add_custom_target(golad_manual ALL DEPENDS golad.1.gz)
install(FILES ${PROJECT_BINARY_DIR}/golad.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES README.md CHANGELOG.md LICENSE TYPE DOC)
install(FILES LICENSE TYPE DOC RENAME copyright)
install(DIRECTORY docs examples TYPE DOC)
# These are compiled into the program, and their licences ask to go with it.
foreach(package fonts-inter libcli11-dev libhwy-dev libimgui-dev libsqlitecpp-dev libutfcpp-dev
                libxbyak-dev nlohmann-json3-dev)
  install(FILES /usr/share/doc/${package}/copyright
    DESTINATION ${CMAKE_INSTALL_DOCDIR}/licences RENAME ${package} OPTIONAL)
endforeach()

set(config ${CMAKE_INSTALL_LIBDIR}/cmake/golad)
install(TARGETS golad_library EXPORT golad INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY api/golad TYPE INCLUDE)
install(EXPORT golad NAMESPACE golad:: DESTINATION ${config} FILE golad-config.cmake)
write_basic_package_version_file(golad-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/golad-config-version.cmake DESTINATION ${config})

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The GOLAD authors")
set(CPACK_PACKAGE_DESCRIPTION
    "Plays the game against people or an AI, and solves its small boards. Its
sandbox draws, runs and rewinds Life patterns on the CPU or a GPU.
The engine is included as a C++ library.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")
# EGL, OpenGL and cubeb are loaded by name at run time, where dpkg-shlibdeps cannot see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libegl1, libgl1")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS libcubeb0)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS ffmpeg)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "ffmpeg, fonts-nanum | fonts-noto-cjk")
include(CPack)
