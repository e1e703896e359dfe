#pragma once

#include "files/bestiaries/stat_block/stat_block.hpp"
#include "files/text/node.hpp"

// Open5e's two versions and 5e-bits, which descend from one data set and share most field names.
// Their structured attacks can contradict the text beside them, so only the text is read.
namespace rk::importers {

StatBlock read_open5e_v1(Node record);
StatBlock read_open5e_v2(Node record);
StatBlock read_5e_bits(Node record);

}  // namespace rk::importers
