flagplot_sources(sources cli)
list(FILTER sources EXCLUDE REGEX /main.cpp$)
add_library(flagplot_commands STATIC ${sources})
target_link_libraries(flagplot_commands PUBLIC flagplot_command_line)
target_precompile_headers(flagplot_commands PRIVATE ${FLAGPLOT_CORE_HEADERS})
target_compile_definitions(flagplot_commands PRIVATE FLAGPLOT_VERSION="${PROJECT_VERSION}")

add_executable(flagplot-cli cli/main.cpp)
target_link_libraries(flagplot-cli PRIVATE flagplot_commands)

flagplot_sources(sources gui)
list(FILTER sources EXCLUDE REGEX /main.cpp$)
add_library(flagplot_window STATIC ${sources})
target_link_libraries(flagplot_window PUBLIC flagplot_widgets)

add_executable(flagplot WIN32 MACOSX_BUNDLE gui/main.cpp)
target_link_libraries(flagplot PRIVATE flagplot_window)
target_compile_definitions(flagplot PRIVATE FLAGPLOT_VERSION="${PROJECT_VERSION}")
flagplot_compile_by_folder(flagplot_commands flagplot_window)
