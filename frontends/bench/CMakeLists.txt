stanze_layer(bench)
target_link_libraries(stanze_bench PUBLIC stanze_server PRIVATE SQLiteCpp)
