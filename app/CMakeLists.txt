flagplot_sources(sources cli)
list(FILTER sources EXCLUDE REGEX /main.cpp$)
add_library(flagplot_commands STATIC ${sources})
target_link_libraries(flagplot_commands PUBLIC flagplot_publish)
target_precompile_headers(flagplot_commands PRIVATE ${FLAGPLOT_CORE_HEADERS})
target_compile_definitions(flagplot_commands PRIVATE FLAGPLOT_VERSION="${PROJECT_VERSION}")

add_executable(flagplot-cli cli/main.cpp)
target_link_libraries(flagplot-cli PRIVATE flagplot_commands)
