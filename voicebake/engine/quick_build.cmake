# Cuts the time that llama-cpp-python takes to compile. Name this file in CMAKE_PROJECT_llama.cpp_INCLUDE.

# voicebake loads neither llama.cpp's common library nor the HTTP library that comes with it.
set(LLAMA_BUILD_COMMON OFF CACHE BOOL "" FORCE)

# The llama target only lays out the work. The arithmetic is in ggml, which stays fully optimised.
if(NOT MSVC)
    cmake_language(DEFER CALL target_compile_options llama PRIVATE -O1)
endif()
