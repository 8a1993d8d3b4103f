cmake_minimum_required(VERSION 3.25)
project(Greeter LANGUAGES C CXX)

find_package(Stanze REQUIRED)

add_executable(greeter greeter.cpp)
target_link_libraries(greeter PRIVATE Stanze::agents)
