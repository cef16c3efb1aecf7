# Run by cpack on the staged files. Debian wants a compressed man page, and a changelog.
set(share "${CPACK_TEMPORARY_DIRECTORY}/usr/share")
string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE "${share}/doc/mazebench/changelog"
     "mazebench (${CPACK_PACKAGE_VERSION}) unstable; urgency=low\n\n"
     "  * The project's git history lists the changes.\n\n"
     " -- ${CPACK_PACKAGE_CONTACT}  ${date}\n")
execute_process(COMMAND gzip -9n "${share}/doc/mazebench/changelog" "${share}/man/man1/mazebench.1"
                COMMAND_ERROR_IS_FATAL ANY)
