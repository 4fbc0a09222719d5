# For FetchContent and add_subdirectory: builds the library with cargo, and gives the SDK's two targets.

cmake_minimum_required(VERSION 3.19)
project(Demeanor C)

include(bindings/cmake/DemeanorTargets.cmake)

find_program(DEMEANOR_CARGO cargo HINTS ENV PATH PATHS "$ENV{HOME}/.cargo/bin" "$ENV{USERPROFILE}/.cargo/bin")
if(NOT DEMEANOR_CARGO)
    message(FATAL_ERROR "Building Demeanor needs Rust, and cargo was not found. Demeanor's SDK needs none.")
endif()
get_filename_component(rust_folder "${DEMEANOR_CARGO}" DIRECTORY)
find_program(DEMEANOR_RUSTC rustc HINTS "${rust_folder}" REQUIRED)

_demeanor_platforms(platforms)
list(GET platforms 0 platform)
if(platform STREQUAL "universal-apple-darwin")
    message(FATAL_ERROR "Demeanor builds from source for one architecture at a time. Its SDK can hold both.")
elseif(EMSCRIPTEN)
    message(FATAL_ERROR "For Emscripten, use Demeanor's SDK. Its library is built with a standard library of its own.")
endif()

# The library needs no more of the system than the standard library does, so an empty crate gives
# the list of system libraries.
file(WRITE "${PROJECT_BINARY_DIR}/empty.rs" "")
execute_process(
    COMMAND "${DEMEANOR_RUSTC}" empty.rs --crate-type staticlib --target ${platform} --color never
        --print native-static-libs --out-dir empty
    WORKING_DIRECTORY "${PROJECT_BINARY_DIR}" RESULT_VARIABLE failure ERROR_VARIABLE log)
file(REMOVE_RECURSE "${PROJECT_BINARY_DIR}/empty")
if(failure OR NOT log MATCHES "native-static-libs:([^\n]*)")
    message(FATAL_ERROR "Rust cannot build for ${platform}:\n${log}")
endif()
set(output "${PROJECT_BINARY_DIR}/cargo")
_demeanor_add_targets(${platform} "${output}/${platform}/sdk" "${PROJECT_SOURCE_DIR}/include" "${CMAKE_MATCH_1}" files)

# These flags must match those of Library::build_for in tools/xtask/launcher.
file(STRINGS .cargo/sdk-flags.txt flags REGEX "^-")
if(APPLE)
    list(APPEND flags -Clink-arg=-Wl,-install_name,@rpath/libdemeanor.dylib -Cstrip=none -Clink-arg=-Wl,-S,-x)
elseif(NOT WIN32)
    list(APPEND flags -Clink-arg=-Wl,-soname,libdemeanor.so)
endif()
if(CMAKE_CROSSCOMPILING AND NOT MSVC AND NOT APPLE)
    list(APPEND flags "-Clinker=${CMAKE_C_COMPILER}")
    if(CMAKE_C_COMPILER_TARGET)
        list(APPEND flags "-Clink-arg=--target=${CMAKE_C_COMPILER_TARGET}")
    endif()
endif()

add_custom_target(demeanor_cargo ALL VERBATIM USES_TERMINAL
    COMMAND "${CMAKE_COMMAND}" -E env "RUSTC=${DEMEANOR_RUSTC}"
        "${DEMEANOR_CARGO}" rustc --locked --package demeanor --lib --crate-type cdylib,staticlib --profile sdk
        --target ${platform} --target-dir "${output}" -- ${flags}
    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
    BYPRODUCTS ${files})
add_dependencies(Demeanor::Demeanor demeanor_cargo)
add_dependencies(Demeanor::Static demeanor_cargo)
