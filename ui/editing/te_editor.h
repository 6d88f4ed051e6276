#pragma once

#include "core/blocks/block_set.h"
#include "core/world/te_fields.h"
#include "ui/editing/slot_editors.h"

#include <QWidget>

#include <functional>

class QComboBox;
class QFormLayout;

namespace tickscope::ui {

/// The TE that this block makes for itself, if any.
std::optional<TeData> ownTeOf(BlockId id, const BlockSet& blocks);

/// A TE of any type that the version has, with the fields that the game saves, or no TE.
class TeEditor : public QWidget {
public:
    TeEditor(const std::optional<TeData>& te, GameVersion version);

    /// Throws InputError.
    std::optional<TeData> te() const;
    void setTe(const std::optional<TeData>& te);
    std::optional<TeType> type() const;

private:
    using Reader = std::function<TeFieldValue()>;

    Reader addField(const TeField& field);

    GameVersion m_version;
    std::optional<TeData> m_given;
    QFormLayout* m_form;
    QComboBox* m_type;
    std::vector<Reader> m_readers;
};

} // namespace tickscope::ui
