#pragma once

#include <chrono>
#include <cstddef>

// Every limit in the product, set well above real play. docs/limits.md explains them to users.
namespace rk::limits {

// The game.
inline constexpr int hit_points = 999'999;
inline constexpr int armor_class = 999;
inline constexpr int initiative = 9'999;
inline constexpr int combatants = 500;
inline constexpr int combatants_per_add = 200;
inline constexpr std::size_t seats = 64;
inline constexpr std::size_t seat_characters = 16;
inline constexpr std::size_t name_chars = 64;
inline constexpr std::size_t notes_chars = 2'000;
inline constexpr std::size_t id_chars = 128;
inline constexpr int difficulty_class = 99;
inline constexpr int rounds = 999'999'999;
inline constexpr int effect_rounds = 9'999;
inline constexpr int exhaustion_levels = 6;
inline constexpr std::size_t damage_parts = 13;
inline constexpr std::size_t effects_per_combatant = 40;
inline constexpr int effects_told_singly = 1'000;  // of those that one command ends
inline constexpr std::size_t prompts_per_combatant = 12;
inline constexpr std::size_t prepared_encounters = 200;
inline constexpr int turn_seconds = 3'600;
inline constexpr int coins = 99'999'999;  // of one kind
inline constexpr std::size_t treasure_items = 200;
inline constexpr std::size_t treasure_item_chars = 120;

// Pictures and the second screen.
struct Picture {
  std::size_t bytes = 0;
  int side_pixels = 0;
};
inline constexpr Picture picture{1024UL * 1024, 2'048};
inline constexpr Picture players_picture{128UL * 1024, 512};
inline constexpr std::size_t table_pictures = 1'000;
inline constexpr std::size_t table_picture_bytes = 64UL * 1024 * 1024;
inline constexpr std::size_t seat_pictures = 16;
inline constexpr std::size_t creature_portraits = 500;
inline constexpr std::size_t screen_text_chars = 200;

// Actions and effects.
inline constexpr std::size_t rule_parts = 12;  // riders, modifiers and their like, in one list
inline constexpr int attacks_per_action = 200;
inline constexpr int waiting_actions = 8;  // of one combatant
inline constexpr int trigger_depth = 8;
inline constexpr int triggers_per_command = 2'000;
inline constexpr std::size_t zones = 500;
inline constexpr std::size_t saved_effects = 200;

// Spells.
inline constexpr int spell_level = 9;
inline constexpr std::size_t spells_per_caster = 400;
inline constexpr std::size_t table_spells = 2'000;  // the DM's own
inline constexpr std::size_t spell_bytes = 30'000;  // as JSON
inline constexpr std::size_t spell_import_bytes = 8UL * 1024 * 1024;
inline constexpr int summoned_at_once = 64;

// Characters.
inline constexpr int level = 20;
inline constexpr int ability_score = 30;
inline constexpr int stated_modifier = 10;
inline constexpr int experience = 99'999'999;
inline constexpr int speed_feet = 999;
inline constexpr std::size_t list_items = 40;
inline constexpr std::size_t ability_text_chars = 500;
inline constexpr std::size_t other_fields_chars = 16'000;
inline constexpr std::size_t character_file_bytes = 8UL * 1024 * 1024;
inline constexpr std::size_t foreign_list_items = 5'000;  // in another program's character file
inline constexpr std::size_t foreign_object_keys = 500;
inline constexpr std::size_t foreign_features_and_spells = 3'000;
inline constexpr std::size_t imported_character_bytes = 24'000;  // it travels twice in one command
inline constexpr std::size_t classes = 13;                       // of one character
inline constexpr std::size_t picks = 80;
inline constexpr std::size_t own_traits = 120;
inline constexpr std::size_t adjustments = 120;
inline constexpr int figure_change = 9'999;
inline constexpr int counter_uses = 999;

// Imports.
inline constexpr std::size_t import_bytes = 64UL * 1024 * 1024;
inline constexpr std::size_t import_files = 20'000;      // a vault is a file for each note
inline constexpr std::size_t archive_depth = 2;          // a workbook in a zip
inline constexpr std::size_t markup_depth = 64;          // of XML, HTML and YAML
inline constexpr std::size_t yaml_bytes = 256UL * 1024;  // of one block
inline constexpr std::size_t yaml_values = 20'000;     // of one block, with its aliases written out
inline constexpr std::size_t creature_versions = 100;  // of one monster
inline constexpr std::size_t yaml_alias_growth = 10;   // times the block's size
inline constexpr std::size_t xml_record_elements = 100'000;  // of one monster or row
inline constexpr std::size_t json_record_values = 250'000;
inline constexpr std::size_t workbook_sheets = 1'000;
inline constexpr std::size_t room_of_any_import =
    32UL * 1024 * 1024;  // for its creatures in memory
inline constexpr std::size_t room_per_file_byte = 6;
inline constexpr std::size_t ids_per_request = 500;
inline constexpr std::size_t table_file_bytes = 256UL * 1024 * 1024;
inline constexpr std::size_t library_creatures = 60'000;
inline constexpr std::size_t import_problems = 10'000;
inline constexpr std::size_t import_lines = 1'000'000;  // of one sheet or text
inline constexpr std::size_t sheet_columns = 200;
inline constexpr std::size_t copy_chain = 16;
inline constexpr std::size_t copy_bytes = 256UL * 1024;  // of one monster, while it is changed
inline constexpr std::size_t pattern_chars = 200;
inline constexpr int pattern_instructions = 1'000;
inline constexpr std::size_t copy_steps_per_creature = 20'000'000;
inline constexpr std::size_t copy_steps_per_import = 1'500'000'000;

// A creature from outside.
inline constexpr std::size_t creature_bytes = 60'000;  // as JSON
inline constexpr std::size_t creature_features = 100;
inline constexpr std::size_t creature_line_chars = 500;
inline constexpr std::size_t creature_text_chars = 10'000;
inline constexpr int creature_score = 99;
inline constexpr int creature_bonus = 99;
inline constexpr int creature_uses = 99;
inline constexpr int creature_xp = 1'000'000;
inline constexpr int distance_feet = 99'999;

// Dice expressions.
inline constexpr std::size_t dice_expression_chars = 200;
inline constexpr std::size_t dice_terms = 20;
inline constexpr int dice_per_roll = 200;
inline constexpr int die_sides = 1'000;
inline constexpr int dice_constant = 99'999;

// Looking back.
inline constexpr int log_position = 2'000'000'000;
inline constexpr int amendment_reach = 10'000;    // commands
inline constexpr std::size_t amendments = 2'000;  // the oldest then stops counting in recaps

// Rehearsals.
inline constexpr int rehearsal_runs = 10'000;
inline constexpr int rehearsal_rounds = 50;
inline constexpr std::size_t rehearsal_lines = 1'000;  // of one run's story
inline constexpr std::chrono::seconds rehearsal_time{8};
inline constexpr std::chrono::seconds rehearsal_wait{10};  // behind others
inline constexpr std::size_t rehearsals_per_table = 4;     // running or waiting
inline constexpr std::size_t rehearsals_per_node = 64;

// What a loaded table remembers.
inline constexpr std::size_t undo_steps = 100;
inline constexpr std::size_t log_lines = 200;
inline constexpr std::size_t receipts = 512;
inline constexpr std::size_t fights = 2'000;
inline constexpr std::size_t snapshot_bytes = 16UL * 1024 * 1024;  // a larger one isn't kept

// What players may add to a table's log in an hour, on one node.
inline constexpr std::size_t seat_log_bytes = 4UL * 1024 * 1024;
inline constexpr std::size_t all_seats_log_bytes = 24UL * 1024 * 1024;

// Input.
inline constexpr std::size_t message_bytes = 64UL * 1024;
inline constexpr std::size_t socket_message_bytes = 1024UL * 1024;  // beyond it, the socket closes
inline constexpr std::size_t header_bytes = 64UL * 1024;  // a browser sends every cookie of a host
inline constexpr std::size_t nesting_depth = 32;
inline constexpr std::size_t search_chars = 100;
inline constexpr std::size_t search_results = 50;
inline constexpr std::size_t browse_results = 500;  // with no name to search for
inline constexpr int commits_per_page = 1'000;

// Queues.
inline constexpr std::size_t outbox_bytes = 8UL * 1024 * 1024;
inline constexpr std::size_t all_outboxes_bytes = 512UL * 1024 * 1024;
inline constexpr std::size_t outbox_bytes_when_crowded = 16UL * 1024;  // past the limit of all
inline constexpr std::size_t mailbox_jobs = 16'384;
inline constexpr std::size_t commands_in_flight_per_socket = 64;
inline constexpr std::size_t commands_per_append = 64;

// At once, on one node. --no-rate-limits lifts the shares of one address.
struct Quota {
  std::size_t in_all = 0;
  std::size_t per_address = 0;
};
inline constexpr Quota connections{100'000, 1'000};
inline constexpr Quota transfers{8, 3};            // imports, and as many exports
inline constexpr std::size_t spectators = 10'000;  // of one table
inline constexpr int sockets_per_seat = 64;        // and for the DM
inline constexpr std::size_t open_tables = 1'000;  // beyond it, --open takes the host key

// Rates on one node, which --no-rate-limits lifts.
struct Rate {
  int per_minute = 0;
  int burst = 0;
};
inline constexpr Rate commands{12'000, 2'000};
inline constexpr Rate socket_messages{24'000, 4'000};
inline constexpr Rate requests{6'000, 3'000};
inline constexpr Rate lookups{1'200, 600};  // the requests without a token that take real work
inline constexpr Rate joins{600, 300};
inline constexpr Rate bad_tokens{60, 100};
inline constexpr Rate host_key_guesses{10, 20};
inline constexpr Rate new_tables{2, 20};
inline constexpr Rate screen_codes{60, 60};
inline constexpr Rate character_uploads{6, 12};  // over `message_bytes`, with no token
inline constexpr Rate picture_uploads{20, 60};
inline constexpr Rate pairing_guesses{12, 30};
inline constexpr std::size_t rate_buckets = 100'000;  // of each rate

// Time.
inline constexpr std::chrono::seconds time_to_hello{10};
inline constexpr std::chrono::seconds http_header_time{10};
inline constexpr std::chrono::seconds http_idle_time{75};  // so that a proxy closes first
inline constexpr std::chrono::seconds http_request_time{30};
inline constexpr std::chrono::seconds http_answer_time{10};
inline constexpr std::chrono::seconds transfer_time{300};  // for an import or an export
inline constexpr std::chrono::seconds socket_silence{120};
inline constexpr std::chrono::seconds pairing_code_life{600};

}  // namespace rk::limits
