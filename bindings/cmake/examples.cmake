# Builds each example in the SDK. They link the static library unless BUILD_SHARED_LIBS is on.

cmake_minimum_required(VERSION 3.19)
project(DemeanorExamples C CXX)

set(CMAKE_CXX_STANDARD 17)
find_package(Demeanor REQUIRED PATHS "${CMAKE_CURRENT_SOURCE_DIR}/.." NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH)
find_package(Threads REQUIRED)

file(GLOB sources *.c *.cpp)
foreach(source IN LISTS sources)
    get_filename_component(example "${source}" NAME_WE)
    add_executable(${example} "${source}")
    target_link_libraries(${example} PRIVATE Threads::Threads $<$<BOOL:${UNIX}>:m>)
    if(BUILD_SHARED_LIBS)
        target_link_libraries(${example} PRIVATE Demeanor::Demeanor)
        demeanor_copy_beside(${example})
    else()
        target_link_libraries(${example} PRIVATE Demeanor::Static)
    endif()
endforeach()
