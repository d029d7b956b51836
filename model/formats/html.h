#pragma once

#include "model/core/result.h"

namespace flagplot {

/// A page as plain text, in the conventions of a forum: a quotation has `>` before each line, struck-out words are in
/// `[s]` tags, and a table's cells are separated by tabs.
struct HtmlText {
    QString text;
    /// Something in it is quoted, struck out or hidden, which a plain copy of the same words would not show.
    bool excludesWords = false;
};

/// Whether a text is the source of a page, and not words that happen to hold a tag.
bool isHtml(const QString& text);
Result<HtmlText> readHtml(const QString& html);

} // namespace flagplot
