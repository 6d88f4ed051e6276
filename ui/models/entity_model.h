#pragma once

#include "ui/models/row_model.h"

namespace tickscope::ui {

/// The world's list of entities, with how far the game's loop over it has got. A click selects one.
class EntityModel : public RowModel {
    Q_OBJECT

public:
    explicit EntityModel(Controller& controller, QObject* parent = nullptr);

protected:
    std::size_t reload(Changes changes, Summary& summary) override;
    Row makeRow(std::size_t index) const override;
    void activateRow(std::size_t index) override;

private:
    struct Entry {
        EntityRef entity = EntityRef::Null;
        Row::Mark mark = Row::Mark::Blank;
        bool lit = false;
    };

    std::vector<Entry> m_entries;
};

/// What stands out about it, if anything: "dead", "burning", "fuse 37".
QString entityTag(const Entity& entity);

} // namespace tickscope::ui
