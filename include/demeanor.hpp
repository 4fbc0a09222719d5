// Demeanor for C++17: demeanor.h with ownership and types. MIT OR Apache-2.0.
//
// demeanor.h is the reference for units, ranges and rules. Npc::feel is dmn_npc_feel, World::step is
// dmn_world_step, and so on; a comment names the function where that does not hold.
//
// Nothing here throws, and nothing needs RTTI. Only what returns a std::string or a std::vector, and
// World::create, allocates through the C++ library.
//
// Include this header alone. Its parts are in demeanor/, which must lie beside it.

#ifndef DEMEANOR_HPP
#define DEMEANOR_HPP

// Xlib defines Status as a macro. It is set aside while the parts are read.
#pragma push_macro("Status")
#undef Status

#include "demeanor/names.hpp"
#include "demeanor/world.hpp"

#pragma pop_macro("Status")

#endif // DEMEANOR_HPP
