# The platform that the SDK chooses for each toolchain that cannot be run here. Run with `cmake -P`.

cmake_minimum_required(VERSION 3.19)
include("${CMAKE_CURRENT_LIST_DIR}/../../bindings/cmake/DemeanorTargets.cmake")

# The arguments after `wanted` are what the toolchain sets, as NAME=VALUE with commas in a list.
function(expect wanted)
    set(APPLE "")
    set(WIN32 "")
    foreach(setting IN LISTS ARGN)
        string(REGEX MATCH "^([^=]+)=(.*)$" setting "${setting}")
        string(REPLACE "," ";" ${CMAKE_MATCH_1} "${CMAKE_MATCH_2}")
    endforeach()
    _demeanor_platforms(chosen)
    if(NOT chosen STREQUAL wanted)
        message(SEND_ERROR "For ${ARGN}, the choice is ${chosen} and not ${wanted}")
    endif()
endfunction()

expect(aarch64-linux-android ANDROID=1 CMAKE_SYSTEM_PROCESSOR=aarch64)
expect(armv7-linux-androideabi ANDROID=1 CMAKE_SYSTEM_PROCESSOR=armv7-a CMAKE_SIZEOF_VOID_P=4)
expect(x86_64-pc-windows-msvc WIN32=1 MSVC=1 CMAKE_CXX_COMPILER_ARCHITECTURE_ID=x64)
expect("aarch64-apple-darwin;universal-apple-darwin" APPLE=1 CMAKE_SYSTEM_PROCESSOR=arm64)
expect(universal-apple-darwin APPLE=1 CMAKE_OSX_ARCHITECTURES=arm64,x86_64)
expect(aarch64-apple-ios APPLE=1 IOS=1 CMAKE_OSX_ARCHITECTURES=arm64 CMAKE_OSX_SYSROOT=iphoneos)
expect(aarch64-apple-ios-sim APPLE=1 IOS=1 CMAKE_OSX_ARCHITECTURES=arm64 CMAKE_OSX_SYSROOT=iphonesimulator)
expect(aarch64-apple-ios-sim APPLE=1 IOS=1 CMAKE_OSX_SYSROOT=/SDKs/iPhoneSimulator18.0.sdk)
expect(x86_64-apple-ios APPLE=1 IOS=1 CMAKE_OSX_ARCHITECTURES=x86_64 CMAKE_OSX_SYSROOT=iphonesimulator)
