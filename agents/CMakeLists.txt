stanze_layer(agents)
target_link_libraries(stanze_agents
  PUBLIC stanze_schema Threads::Threads
  PRIVATE Boost::headers GnuTLS::GnuTLS ICU::uc PkgConfig::gloox resolv)
