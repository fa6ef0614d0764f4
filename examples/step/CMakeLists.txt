cmake_minimum_required(VERSION 3.20)
project(step LANGUAGES CXX)

find_package(golad 0.1 REQUIRED)
add_executable(step step.cpp)
target_link_libraries(step PRIVATE golad::golad)
