find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)

flagplot_sources(support support)
add_library(test_support OBJECT ${support})
target_link_libraries(test_support PUBLIC flagplot_model Qt6::Test Qt6::Widgets rapidcheck)
target_compile_definitions(test_support PRIVATE FLAGPLOT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# One executable for each folder. A file NAME_test.cpp holds one suite, which is one CTest test.
function(flagplot_tests folder)
    flagplot_sources(sources ${folder})
    add_executable(${folder}_tests ${sources})
    target_link_libraries(${folder}_tests PRIVATE ${ARGN} test_support)
    flagplot_compile_by_folder(${folder}_tests)
    target_precompile_headers(${folder}_tests PRIVATE ${FLAGPLOT_CORE_HEADERS} <QTest>)
    list(FILTER sources INCLUDE REGEX _test.cpp$)
    foreach(source ${sources})
        cmake_path(GET source STEM suite)
        add_test(NAME ${folder}/${suite} COMMAND ${folder}_tests ${suite})
    endforeach()
endfunction()

flagplot_tests(rules flagplot_commands Qt6::Sql)
flagplot_tests(readers flagplot_commands)
flagplot_tests(window flagplot_window flagplot_commands Qt6::PrintSupport Qt6::Sql)
flagplot_tests(publishing flagplot_commands)
add_subdirectory(fuzz)
add_dependencies(publishing_tests flagplot-cli)

add_test(NAME page/page_test COMMAND node --test page.test.js WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/page)
set_tests_properties(page/page_test PROPERTIES ENVIRONMENT FLAGPLOT_CLI=$<TARGET_FILE:flagplot-cli>)

add_subdirectory(benchmark)
include(faults/faults.cmake OPTIONAL)
