# Writes the text files FILES into the C file OUTPUT, as the array NAME; see bench/support/embedded.h.
set(code "#include \"bench/support/embedded.h\"\n\nconst embedded_file ${NAME}[] = {\n")
foreach(path IN LISTS FILES)
  get_filename_component(file_name "${path}" NAME)
  file(READ "${path}" bytes HEX)
  string(REGEX REPLACE "(..)" "0x\\1," bytes "${bytes}")
  string(APPEND code "    {\"${file_name}\", (const char *)(const unsigned char[]){${bytes}0}},\n")
endforeach()
file(WRITE "${OUTPUT}" "${code}    {0}};\n")
