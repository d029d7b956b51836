set(readers message position sheet)

if(NOT FLAGPLOT_FUZZ)
    # Compiled but not linked, so that every build and the linter keep them in step with the readers.
    list(TRANSFORM readers APPEND _fuzzer.cpp OUTPUT_VARIABLE sources)
    add_library(flagplot_fuzzers OBJECT ${sources})
    target_link_libraries(flagplot_fuzzers PRIVATE Qt6::Core)
    set_target_properties(flagplot_fuzzers PROPERTIES UNITY_BUILD OFF)
    return()
endif()

foreach(reader ${readers})
    add_executable(${reader}_fuzzer ${reader}_fuzzer.cpp)
    target_link_libraries(${reader}_fuzzer PRIVATE flagplot_model)
    target_link_options(${reader}_fuzzer PRIVATE -fsanitize=fuzzer)
endforeach()
