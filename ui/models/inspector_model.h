#pragma once

#include "ui/models/place_fields.h"

namespace tickscope::ui {

/// The fields of the selected TE, entity or cell. With nothing selected, those of the one that the current step is
/// about.
class InspectorModel : public RowModel {
    Q_OBJECT

public:
    explicit InspectorModel(Controller& controller, QObject* parent = nullptr);

protected:
    std::size_t reload(Changes changes, Summary& summary) override;
    Row makeRow(std::size_t index) const override { return m_rows[index]; }
    void activateRow(std::size_t index) override;

private:
    /// That of the selected TE or entity, or else of the side that takes the step.
    const World& shownWorld() const;
    void addTe(TeRef ref);
    void addEntity(const Entity& entity);
    void addCell(BlockPos pos);
    void addOtherSide(BlockPos pos, const BlockSet& blocks);
    void addFields(const std::vector<Row>& now, const std::vector<Row>& before);

    std::vector<Row> m_rows;
    PlaceFields m_place;
};

} // namespace tickscope::ui
