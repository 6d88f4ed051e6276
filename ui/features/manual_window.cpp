#include "ui/features/manual_window.h"

#include "ui/theme/theme.h"
#include "ui/widgets/controls.h"

#include <QAbstractTextDocumentLayout>
#include <QDesktopServices>
#include <QDialog>
#include <QFile>
#include <QLineEdit>
#include <QListWidget>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>
#include <QVBoxLayout>

namespace tickscope::ui {
namespace {

constexpr auto manualRoot = "qrc:/manual/docs/";
constexpr int widestPicture = 760;

QString pageText(const QUrl& url) {
    QFile file(':' + url.path());
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

/// As GitHub makes it of a heading.
QString anchorOfHeading(const QString& heading) {
    return heading.toLower().remove(QRegularExpression("[^\\w\\- ]")).replace(' ', '-');
}

class ManualPage : public QTextBrowser {
public:
    ManualPage() {
        setAccessibleName(tr("Page"));
        setFrameShape(QFrame::NoFrame);
        setFont(uiFont(15));
        setOpenLinks(false);
    }

    const QUrl& url() const { return m_url; }

    void open(const QUrl& url) {
        m_url = url;
        setMarkdown(pageText(url));
        document()->setDocumentMargin(24);
        typeset();
        verticalScrollBar()->setValue(0);
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
            if (block.blockFormat().headingLevel() > 0 && anchorOfHeading(block.text()) == url.fragment()) {
                verticalScrollBar()->setValue(qRound(document()->documentLayout()->blockBoundingRect(block).top()));
            }
        }
    }

    QVariant loadResource(int /*type*/, const QUrl& name) override {
        const QImage picture(':' + m_url.resolved(name).path());
        const qreal scale = devicePixelRatio();
        QImage fitted =
            picture.scaledToWidth(qRound(std::min(picture.width(), widestPicture) * scale), Qt::SmoothTransformation);
        fitted.setDevicePixelRatio(scale);
        return fitted;
    }

private:
    void typeset(QTextTable& table) const {
        QTextTableFormat format = table.format();
        format.setBorderCollapse(true);
        format.setBorder(0);
        format.setCellPadding(6);
        format.setTopMargin(8);
        format.setBottomMargin(8);
        table.setFormat(format);
        for (int index = 0; index < table.rows() * table.columns(); ++index) {
            QTextTableCell cell = table.cellAt(index / table.columns(), index % table.columns());
            QTextTableCellFormat look = cell.format().toTableCellFormat();
            look.setBottomBorder(1);
            look.setBottomBorderStyle(QTextFrameFormat::BorderStyle_Solid);
            look.setBottomBorderBrush(Theme::of(palette()).border);
            cell.setFormat(look);
        }
    }

    /// Qt's Markdown is cramped.
    void typeset() {
        QTextCursor cursor(document());
        cursor.beginEditBlock();
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
            cursor.setPosition(block.position());
            QTextBlockFormat format = block.blockFormat();
            if (format.headingLevel() > 0) {
                format.setTopMargin(18);
                format.setBottomMargin(8);
            } else if (format.hasProperty(QTextFormat::BlockCodeFence)) {
                format.setBackground(Theme::of(palette()).raised);
                format.setNonBreakableLines(false);
                format.setTopMargin(block.previous().blockFormat().hasProperty(QTextFormat::BlockCodeFence) ? 0 : 10);
                format.setBottomMargin(block.next().blockFormat().hasProperty(QTextFormat::BlockCodeFence) ? 0 : 10);
            } else if (cursor.currentTable() == nullptr) {
                format.setTopMargin(block.textList() != nullptr ? 4 : 10);
                format.setBottomMargin(block.textList() != nullptr ? 4 : 10);
            }
            cursor.setBlockFormat(format);
        }
        for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
            if (auto* table = qobject_cast<QTextTable*>(frame)) {
                typeset(*table);
            }
        }
        cursor.endEditBlock();
    }

    QUrl m_url;
};

class ManualWindow : public QDialog {
public:
    explicit ManualWindow(QWidget& parent) : QDialog(&parent) {
        setWindowTitle(tr("Manual"));
        setAttribute(Qt::WA_DeleteOnClose);
        auto* search = new QLineEdit;
        search->setAccessibleName(tr("Find on this page"));
        search->setPlaceholderText(tr("Find on this page"));
        connect(search, &QLineEdit::returnPressed, this, [this, search] {
            if (!m_page->find(search->text())) {
                m_page->moveCursor(QTextCursor::Start);
                m_page->find(search->text());
            }
        });
        listPages();
        connect(m_pages, &QListWidget::currentRowChanged, this,
                [this](int row) { m_page->open(m_pages->item(row)->data(Qt::UserRole).toUrl()); });
        connect(m_page, &QTextBrowser::anchorClicked, this,
                [this](const QUrl& link) { follow(m_page->url().resolved(link)); });

        auto* side = new QVBoxLayout;
        side->setContentsMargins(10, 10, 4, 10);
        side->addWidget(search);
        side->addWidget(m_pages, 1);
        auto* row = new QHBoxLayout(this);
        row->setContentsMargins({});
        row->addLayout(side);
        row->addWidget(m_page, 1);
        search->setFixedWidth(240);
        m_pages->setFixedWidth(240);
        resizeWithinScreen(*this, {1100, 700});
    }

    void follow(const QUrl& url) {
        if (url.scheme() != "qrc") {
            QDesktopServices::openUrl(url);
            return;
        }
        if (pageText(url).isEmpty()) {
            return;
        }
        const QSignalBlocker quiet(m_pages);
        for (int row = 0; row < m_pages->count(); ++row) {
            if (m_pages->item(row)->data(Qt::UserRole).toUrl().path() == url.path()) {
                m_pages->setCurrentRow(row);
            }
        }
        m_page->open(url);
    }

private:
    /// Those that the manual's first page links to, in its order.
    void listPages() {
        m_pages->setAccessibleName(tr("Pages"));
        m_pages->setFrameShape(QFrame::NoFrame);
        m_pages->setSpacing(2);
        m_pages->setWordWrap(true);
        m_pages->viewport()->setBackgroundRole(QPalette::Window);
        const QUrl contents = QUrl(manualRoot).resolved(QUrl("README.md"));
        const auto add = [this](const QString& title, const QUrl& url) {
            (new QListWidgetItem(title, m_pages))->setData(Qt::UserRole, url);
        };
        add(tr("Contents"), contents);
        const QRegularExpression entry(R"(^## (.+)|^\| \[(.+?)\]\(([\w./-]+\.md)\))",
                                       QRegularExpression::MultilineOption);
        for (const QRegularExpressionMatch& match : entry.globalMatch(pageText(contents))) {
            if (match.hasCaptured(1)) {
                auto* heading = new QListWidgetItem(match.captured(1), m_pages);
                heading->setFlags(Qt::NoItemFlags);
                heading->setFont(uiFont(12, QFont::DemiBold));
                heading->setSizeHint({0, 26});
                heading->setTextAlignment(Qt::AlignLeft | Qt::AlignBottom);
            } else {
                add(match.captured(2), contents.resolved(QUrl(match.captured(3))));
            }
        }
    }

    QListWidget* m_pages = new QListWidget;
    ManualPage* m_page = new ManualPage;
};

} // namespace

void showManual(QWidget& window, const QString& page) {
    auto* manual = new ManualWindow(window);
    manual->show();
    manual->follow(QUrl(manualRoot).resolved(QUrl(page)));
}

} // namespace tickscope::ui
