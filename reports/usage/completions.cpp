#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "reports/usage/command_help.h"

// Every script works the same way. It follows the typed words down the commands, and then looks up one key in a table
// of offers: "COMMAND OPTION" after an option with choices, "COMMAND -" for a word with a dash, and else "COMMAND".
// A key that is not there leaves the shell to offer file names.

namespace drydraw::usage {

namespace {

struct Offer {
  std::string word;
  std::string help;
};

struct OfferRow {
  std::string key;
  std::vector<Offer> offers;
};

struct Shell {
  std::string_view name;
  /// Of `key`, `offers`.
  std::string_view row;
  /// Of `word`, and `help` inside single quotes.
  std::string_view offer;
  std::string_view separator;
  /// How a single quote is written inside single quotes.
  std::string_view quote;
  /// Around the rows.
  std::string_view start;
  std::string_view end;
};

constexpr Shell kBash{"bash",
                      "    '{key}') offers='{offers}' ;;\n",
                      "{word}",
                      " ",
                      "",
                      R"(# Completion of drydraw for bash.
_drydraw_offers() {
  case $1 in
)",
                      R"(    *) return 1 ;;
  esac
}

_drydraw() {
  local key=drydraw current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} word offers
  for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
    if [[ $word != -* ]] && _drydraw_offers "$key $word -"; then key="$key $word"; fi
  done
  offers=
  if [[ $previous != -?* ]] || ! _drydraw_offers "$key $previous"; then
    if [[ $current == -* ]]; then key="$key -"; fi
    _drydraw_offers "$key"
  fi
  COMPREPLY=()
  for word in $offers; do
    if [[ $word == "$current"* ]]; then COMPREPLY+=("$word"); fi
  done
}

complete -o default -F _drydraw drydraw
)"};

constexpr Shell kZsh{"zsh",
                     "    '{key}') offers=({offers}) ;;\n",
                     "\n      '{word}:{help}'",
                     "",
                     "'\\''",
                     R"(#compdef drydraw

_drydraw_offers() {
  case $1 in
)",
                     R"(    *) return 1 ;;
  esac
}

_drydraw() {
  local key=drydraw previous=${words[CURRENT-1]} word
  local -a offers
  for word in "${(@)words[2,CURRENT-1]}"; do
    if [[ $word != -* ]] && _drydraw_offers "$key $word -"; then key="$key $word"; fi
  done
  offers=()
  if [[ $previous != -?* ]] || ! _drydraw_offers "$key $previous"; then
    if [[ ${words[CURRENT]} == -* ]]; then key="$key -"; fi
    _drydraw_offers "$key"
  fi
  if (( $#offers )); then _describe drydraw offers; else _files; fi
}

# The file is either autoloaded from $fpath, or sourced.
if [[ ${funcstack[1]} == _drydraw ]]; then _drydraw "$@"; else compdef _drydraw drydraw; fi
)"};

constexpr Shell kFish{"fish",
                      "        case '{key}'\n            printf '%s\\t%s\\n'{offers}\n",
                      " \\\n                {word} '{help}'",
                      "",
                      "\\'",
                      R"(# Completion of drydraw for fish.
function __drydraw_offers
    switch $argv[1]
)",
                      R"(        case '*'
            return 1
    end
end

function __drydraw_complete
    set -l key drydraw
    set -l typed (commandline -opc)
    for word in $typed[2..-1]
        if not string match -q -- '-*' $word; and __drydraw_offers "$key $word -" >/dev/null
            set key "$key $word"
        end
    end
    string match -qr -- '^-.' $typed[-1]; and __drydraw_offers "$key $typed[-1]"; and return
    string match -q -- '-*' (commandline -ct); and set key "$key -"
    __drydraw_offers $key
end

complete -c drydraw -f -n '__drydraw_complete >/dev/null' -a '(__drydraw_complete)'
)"};

constexpr Shell kPowerShell{"powershell",
                            "        '{key}' = [ordered]@{{{offers}\n        }}\n",
                            "\n            '{word}' = '{help}'",
                            "",
                            "''",
                            R"(# Completion of drydraw for PowerShell.
Register-ArgumentCompleter -Native -CommandName drydraw, drydraw.exe -ScriptBlock {
    param($current, $command, $cursor)
    $offers = @{
)",
                            R"(    }
    $key = 'drydraw'
    $previous = ''
    foreach ($element in $command.CommandElements | Select-Object -Skip 1) {
        if ($element.Extent.EndOffset -ge $cursor) { break }
        $previous = $element.Extent.Text
        if ($offers.ContainsKey("$key $previous -")) { $key = "$key $previous" }
    }
    if ($previous -like '-?*' -and $offers.ContainsKey("$key $previous")) { $key = "$key $previous" }
    elseif ($current.StartsWith('-')) { $key = "$key -" }
    if (-not $offers.ContainsKey($key)) { return }
    foreach ($offer in $offers[$key].GetEnumerator()) {
        if ($offer.Key.StartsWith($current)) {
            [System.Management.Automation.CompletionResult]::new($offer.Key, $offer.Key, 'ParameterValue', $offer.Value)
        }
    }
}
)"};

constexpr std::array kShells{kBash, kZsh, kFish, kPowerShell};

std::vector<Offer> choice_offers(const OptionHelp& option) {
  std::vector<Offer> offers;
  for (const std::string& choice : option.choices) offers.push_back({choice, option.help});
  return offers;
}

void add_offer_rows(const CommandHelp& command, std::vector<OfferRow>& rows) {
  OfferRow words{command.words, command.arguments.empty() ? std::vector<Offer>{} : choice_offers(command.arguments[0])};
  for (const auto& [word, help] : command.commands) words.offers.push_back({word, help});
  if (!words.offers.empty()) rows.push_back(std::move(words));
  OfferRow options{command.words + " -", {}};
  for (const OptionHelp& option : command.options) {
    for (const std::string& name : option.names) {
      options.offers.push_back({name, option.help});
      if (!option.choices.empty()) rows.push_back({command.words + ' ' + name, choice_offers(option)});
    }
  }
  rows.push_back(std::move(options));
}

std::string shell_row(const Shell& shell, const OfferRow& row) {
  std::vector<std::string> offers;
  for (const Offer& offer : row.offers) {
    std::string help;
    for (const char& letter : offer.help) help += letter == '\'' ? shell.quote : std::string_view(&letter, 1);
    offers.push_back(fmt::format(fmt::runtime(shell.offer), fmt::arg("word", offer.word), fmt::arg("help", help)));
  }
  return fmt::format(fmt::runtime(shell.row), fmt::arg("key", row.key),
                     fmt::arg("offers", fmt::to_string(fmt::join(offers, shell.separator))));
}

}  // namespace

const std::vector<std::string>& shell_names() {
  static const std::vector<std::string> names = [] {
    std::vector<std::string> all;
    for (const Shell& shell : kShells) all.emplace_back(shell.name);
    return all;
  }();
  return names;
}

std::string completion_script(const ProgramHelp& program, std::string_view shell) {
  const Shell& chosen = *std::ranges::find(kShells, shell, &Shell::name);
  std::vector<OfferRow> rows;
  for (const CommandHelp& command : program) add_offer_rows(command, rows);
  std::string script(chosen.start);
  for (const OfferRow& row : rows) script += shell_row(chosen, row);
  return script + std::string(chosen.end);
}

}  // namespace drydraw::usage
