#pragma once

#include "model/games/close_quarters/position.h"
#include "model/reading/scene.h"
#include "model/reading/words/vocabulary.h"

namespace flagplot::cq {

/// This game's own verbs, and its one term.
enum OwnVerb : quint8 { Equips = reading::verb::FirstOwn, UsesRuthless, ShiftsTerrain, SwapsPlaces, LaysMine };
constexpr int mineTerm = 1;

const reading::Vocabulary& vocabulary();
Addressee addresseeOf(const Position& position);
/// `board` is the position once the player's builds and deployment are made. Its indices are the scene's.
reading::Scene sceneOf(const Position& position, const Position& board, int player);

} // namespace flagplot::cq
