# What `cmake --install` and `make package` deliver.

include(CMakePackageConfigHelpers)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/mazebench)

install(TARGETS mazebench EXPORT mazebench)
install(DIRECTORY include/mazebench TYPE INCLUDE)
install(EXPORT mazebench NAMESPACE mazebench:: FILE mazebench-config.cmake DESTINATION ${package_folder})
# The library of every release keeps the programs of earlier ones working.
write_basic_package_version_file(mazebench-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES "${PROJECT_BINARY_DIR}/mazebench-config-version.cmake" DESTINATION ${package_folder})

# Paths are relative to the .pc file, because the prefix can still change at install time.
file(RELATIVE_PATH headers_from_pc "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
configure_file(cmake/mazebench.pc.in mazebench.pc @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/mazebench.pc" DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

if(MAZEBENCH_PROGRAM)
  install(TARGETS mazebench_program)
  install(FILES "${PROJECT_BINARY_DIR}/mazebench.1" DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  install(FILES scripts/completion.bash RENAME mazebench
          DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
  install(FILES README.md CHANGELOG.md TYPE DOC)
  install(DIRECTORY docs examples TYPE DOC PATTERN .eslintrc.json EXCLUDE PATTERN .clang-tidy EXCLUDE)
  # The manual shows the reference's charts, and its commands repeat and redraw the reference's runs.
  install(DIRECTORY results/reference DESTINATION ${CMAKE_INSTALL_DOCDIR}/results
          FILES_MATCHING PATTERN *.png PATTERN *.csv PATTERN *.json PATTERN *.txt)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The mazebench maintainers")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")
# Each by name: the others provide gnuplot-nox without a version, so apt would replace them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "gnuplot-nox (>= 5.4) | gnuplot-x11 (>= 5.4) | gnuplot-qt (>= 5.4)")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "gcc | c-compiler, valgrind")
file(WRITE "${PROJECT_BINARY_DIR}/triggers" "activate-noawait ldconfig\n")
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA "${PROJECT_BINARY_DIR}/triggers")
set(CPACK_PACKAGE_DESCRIPTION "Compares an explicit stack, recursion and relaxation on seeded mazes,
and finds the exact depth at which recursion overflows.")
set(CPACK_PRE_BUILD_SCRIPTS "${PROJECT_SOURCE_DIR}/cmake/debian_policy.cmake")
include(CPack)
